package dev.holdfast.system.faults;

import static dev.holdfast.system.faults.Action.together;
import static dev.holdfast.testing.Eventually.eventually;

import dev.holdfast.launcher.service.Service;
import dev.holdfast.system.faults.Rig.Replica;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.RemoveMembersFromConsumerGroupOptions;
import org.apache.kafka.clients.consumer.OffsetAndMetadata;

/** Does to the rig what the schedule says. */
record Nemesis(Rig rig, Journal journal) {
  private static final Duration DELAY = Duration.ofMillis(150);
  private static final int REWOUND_RECORDS = 2_000;

  /** A killed service may have to come back first, on a slow machine. */
  private static final Duration PATIENCE = Duration.ofMinutes(5);

  private interface Harm {
    Action begin(Replica replica) throws Exception;
  }

  /** Returns once every fault has happened and healed. */
  void storm(List<Fault> faults) throws Exception {
    together(faults.stream().<Action>map(fault -> () -> inflict(fault)).toList());
  }

  private void inflict(Fault fault) throws Exception {
    Thread.sleep(fault.after());
    begin(fault).run();
  }

  /** The action lets the fault last its time, and heals it. */
  Action begin(Fault fault) throws Exception {
    journal.note("Beginning: " + fault);
    var healing = strike(fault);
    return () -> {
      Thread.sleep(fault.lasting());
      healing.run();
      journal.note("Healed: " + fault);
    };
  }

  private Action strike(Fault fault) throws Exception {
    return switch (fault.kind()) {
      case KILL_REPLICA, KILL_SERVICE -> each(fault, replica -> rig.node(replica.name()).kill());
      case KILL_POSTGRES -> rig.node("postgres").kill();
      case KILL_KAFKA -> rig.node("kafka").kill();
      case FREEZE_SERVICE -> each(fault, replica -> rig.node(replica.name()).freeze());
      case FREEZE_POSTGRES -> rig.node("postgres").freeze();
      case FREEZE_KAFKA -> rig.node("kafka").freeze();
      case CUT_POSTGRES -> each(fault, replica -> replica.toPostgres().cut());
      case CUT_KAFKA -> each(fault, replica -> replica.toKafka().cut());
      case DELAY_POSTGRES -> each(fault, replica -> replica.toPostgres().delay(DELAY));
      case DELAY_KAFKA -> each(fault, replica -> replica.toKafka().delay(DELAY));
      case LOSE_POSTGRES_REPLIES -> each(fault, replica -> replica.toPostgres().loseReplies());
      case LOSE_KAFKA_REPLIES -> each(fault, replica -> replica.toKafka().loseReplies());
      case DROP_SLOT -> dropSlot(fault.service());
      case REWIND_OFFSETS -> rewindOffsets(fault);
    };
  }

  private Action each(Fault fault, Harm harm) throws Exception {
    var healings = new ArrayList<Action>();
    for (int number : fault.replicas()) {
      healings.add(harm.begin(rig.replicas(fault.service()).get(number - 1)));
    }
    return () -> together(healings);
  }

  /** The relay has to heal this by itself. */
  private Action dropSlot(Service service) {
    var slot = " FROM pg_replication_slots WHERE database = current_database()";
    var evict = rig.database(service).sql("SELECT pg_terminate_backend(active_pid, 2000)" + slot);
    var drop = rig.database(service).sql("SELECT pg_drop_replication_slot(slot_name)" + slot);
    untilDone(() -> !evict.query().listOfRows().isEmpty() && !drop.query().listOfRows().isEmpty());
    return () -> {};
  }

  /** Kafka moves only the offsets of an empty group, so its members are shut out meanwhile. */
  private Action rewindOffsets(Fault fault) throws Exception {
    var reconnect = each(fault, replica -> replica.toKafka().cut());
    var group = "holdfast." + fault.service().partName(1) + "-service";
    try (var kafka = Admin.create(Map.of("bootstrap.servers", rig.kafkaAddress()))) {
      untilDone(() -> rewind(kafka, group));
    }
    return reconnect;
  }

  private static boolean rewind(Admin kafka, String group) throws Exception {
    var members = kafka.describeConsumerGroups(List.of(group)).all().get().get(group).members();
    if (!members.isEmpty()) {
      var everyone = new RemoveMembersFromConsumerGroupOptions();
      kafka.removeMembersFromConsumerGroup(group, everyone).all().get();
    }
    var offsets =
        new HashMap<>(kafka.listConsumerGroupOffsets(group).partitionsToOffsetAndMetadata().get());
    offsets.replaceAll(
        (partition, at) -> new OffsetAndMetadata(Math.max(0, at.offset() - REWOUND_RECORDS)));
    kafka.alterConsumerGroupOffsets(group, offsets).all().get();
    return true;
  }

  /** Tries again while another fault is in the way: the server is down, or the slot is gone. */
  private static void untilDone(Callable<Boolean> change) {
    eventually().atMost(PATIENCE).ignoreExceptions().until(change);
  }
}
