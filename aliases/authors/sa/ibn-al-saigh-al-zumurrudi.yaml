id: ibn-al-saigh-al-zumurrudi
name:
  ar: ابن الصائغ الزمردي
  en: Ibn al-Sa'igh al-Zumurrudi
  translit: Ibn al-Ṣāʼigh al-Zumurrudī
died: 776
prominence: 2
school: hanafi
fields:
  - grammarian
  - jurist
regions:
  - egypt
aliases:
  known-as:
    - ابن الصائغ
  full:
    - محمد بن عبد الرحمن بن علي
  laqab:
    - شمس الدين
ids:
  tdv: ibnus-saig-ez-zumurrudi
sources:
  - work: kahhala
    at: 10/144
    for:
      - name
      - died
  - work: hadiyya
    at: 2/168
    for:
      - name
      - died
  - work: tdv
    at: ibnus-saig-ez-zumurrudi
    for:
      - name
      - died
review:
  status: model-labelled
