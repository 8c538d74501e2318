id: abu-sulayman-al-juzjani
name:
  ar: أبو سليمان الجوزجاني
  en: Abu Sulayman al-Juzjani
  translit: Abū Sulaymān al-Jūzjānī
died: after 200
prominence: 2
school: hanafi
fields:
  - jurist
regions:
  - iraq
aliases:
  full:
    - موسى بن سليمان
  nisba:
    - البغدادي
ids:
  tdv: cuzcani-ebu-suleyman
sources:
  - work: kahhala
    at: 13/39
    for:
      - name
    says:
      died: 200
  - work: hadiyya
    at: 2/477
    for:
      - name
      - died
  - work: tdv
    at: cuzcani-ebu-suleyman
    for:
      - name
review:
  status: model-labelled
