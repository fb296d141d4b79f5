-- For psql 15 or later: a database for each service, which only its own user may connect to.
-- The passwords come from the environment.
\set ON_ERROR_STOP on
\getenv orders_password ORDERS_PASSWORD
\getenv inventory_password INVENTORY_PASSWORD
\getenv coupons_password COUPONS_PASSWORD

CREATE ROLE orders LOGIN REPLICATION PASSWORD :'orders_password';
CREATE ROLE inventory LOGIN REPLICATION PASSWORD :'inventory_password';
CREATE ROLE coupons LOGIN REPLICATION PASSWORD :'coupons_password';

CREATE DATABASE orders OWNER orders ENCODING 'UTF8';
CREATE DATABASE inventory OWNER inventory ENCODING 'UTF8';
CREATE DATABASE coupons OWNER coupons ENCODING 'UTF8';

REVOKE ALL ON DATABASE orders, inventory, coupons FROM PUBLIC;
