id: sad-ibn-hamad-ibn-atiq
name:
  ar: سعد بن حمد بن عتيق
  en: Sa'd ibn Hamad ibn Atiq
  translit: Saʻd ibn Ḥamad ibn ʻAtīq
died: 1349
prominence: 2
school: hanbali
fields:
  - jurist
regions:
  - najd
aliases:
  nisba:
    - النجدي
ids:
  openiti: 1349SacdCatiqNajdi
sources:
  - work: kahhala
    at: 4/211
    for:
      - name
      - died
  - work: openiti
    at: 1349SacdCatiqNajdi
    for:
      - name
      - died
review:
  status: model-labelled
