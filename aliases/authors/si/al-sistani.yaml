id: al-sistani
name:
  ar: علي السيستاني
  en: Ali al-Sistani
  translit: ʻAlī al-Sīstānī
born: 1349
prominence: 4
school: jafari
tradition: twelver
fields:
  - jurist
regions:
  - iraq
teachers:
  - al-khui
aliases:
  known-as:
    - السيستاني
  full:
    - علي بن محمد باقر
  nisba:
    - السيستاني
    - الحسيني
note: Iranian-born Twelver jurist of Najaf, among the most widely followed authorities in law.
review:
  status: model-labelled
