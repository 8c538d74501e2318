id: najm-al-din-ibn-qadi-ajlun
name:
  ar: نجم الدين ابن قاضي عجلون
  en: Najm al-Din Ibn Qadi Ajlun
  translit: Najm al-Dīn Ibn Qāḍī ʻAjlūn
died: 876
prominence: 2
school: shafii
fields:
  - jurist
regions:
  - syria
aliases:
  known-as:
    - ابن قاضي عجلون
  full:
    - محمد بن عبد الله بن عبد الرحمن
  nisba:
    - الزرعي
    - الدمشقي
ids:
  tdv: ibn-kadi-aclun-necmeddin
sources:
  - work: kahhala
    at: 10/223
    for:
      - name
      - died
  - work: hadiyya
    at: 2/207
    for:
      - name
      - died
  - work: tdv
    at: ibn-kadi-aclun-necmeddin
    for:
      - name
      - died
review:
  status: model-labelled
