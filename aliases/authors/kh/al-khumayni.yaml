id: al-khumayni
name:
  ar: روح الله الخميني
  en: Ruh Allah al-Khumayni
  translit: Rūḥ Allāh al-Khumaynī
born: about 1320
died: 1409
prominence: 5
school: jafari
tradition: twelver
fields:
  - jurist
  - statesman
regions:
  - iran
  - iraq
aliases:
  known-as:
    - الخميني
    - Khomeini
    - Ayatollah Khomeini
  full:
    - روح الله بن مصطفى
  nisba:
    - الخميني
    - الموسوي
ids:
  openiti: 1409RuhAllahKhumayni
note: Twelver jurist who led the Iranian revolution of 1979 and founded the Islamic Republic.
sources:
  - work: takmila
    at: "187"
    for:
      - name
      - died
    says:
      born: 1318
review:
  status: model-labelled
