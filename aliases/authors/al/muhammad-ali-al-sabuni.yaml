id: muhammad-ali-al-sabuni
name:
  ar: محمد علي الصابوني
  en: Muhammad Ali al-Sabuni
  translit: Muḥammad ʻAlī al-Ṣābūnī
born: about 1348
died: 1442
prominence: 3
tradition: sunni
fields:
  - exegete
regions:
  - syria
  - hijaz
aliases:
  known-as:
    - الصابوني
    - علي الصابوني
  nisba:
    - الصابوني
ids:
  shamela: 1318
  openiti: 1442MuhammadCaliSabuni
note: Modern exegete from Aleppo who taught in Mecca, not Abu Uthman al-Sabuni.
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
