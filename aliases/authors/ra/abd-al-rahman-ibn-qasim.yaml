id: abd-al-rahman-ibn-qasim
name:
  ar: عبد الرحمن بن قاسم النجدي
  en: Abd al-Rahman ibn Qasim al-Najdi
  translit: ʻAbd al-Raḥmān ibn Qāsim al-Najdī
born: 1312 or 1319
died: 1392
prominence: 3
school: hanbali
tradition: sunni
fields:
  - jurist
regions:
  - najd
aliases:
  known-as:
    - ابن قاسم النجدي
  full:
    - عبد الرحمن بن محمد بن قاسم
  nisba:
    - العاصمي
    - النجدي
    - القحطاني
    - الحنبلي
ids:
  shamela: 32
note: Compiler of the fatwas of Ibn Taymiyya, not Ibn al-Qasim the pupil of Malik.
sources:
  - work: zirikli
    at: ابن قاسم
    for:
      - died
    says:
      born: 1319
  - work: shamela
    for:
      - died
review:
  status: model-labelled
