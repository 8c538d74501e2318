id: isa-ibn-lutf-allah
name:
  ar: عيسى بن لطف الله
  en: Isa ibn Lutf Allah
  translit: ʻĪsá ibn Luṭf Allāh
died: 1048
prominence: 2
tradition: zaydi
fields:
  - historian
regions:
  - yemen
aliases:
  full:
    - عيسى بن لطف الله بن المطهر
  nisba:
    - الكوكباني
sources:
  - work: kahhala
    at: 8/30
    for:
      - name
      - died
  - work: hadiyya
    at: 1/810
    for:
      - name
      - died
  - work: fihrist
    at: person_75387126
    for:
      - name
review:
  status: model-labelled
