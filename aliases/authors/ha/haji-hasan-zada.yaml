id: haji-hasan-zada
name:
  ar: حاجي حسن زاده
  en: Haji Hasan Zada
died: 911
prominence: 1
school: hanafi
fields:
  - jurist
regions:
  - anatolia
aliases:
  full:
    - محمد بن مصطفى بن حسن
  laqab:
    - شمس الدين
  nisba:
    - الباليكسري
    - الرومي
  regional:
    - Hacıhasanzâde Mehmed Efendi
sources:
  - work: kahhala
    at: 12/26
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 2/225
    for:
      - name
      - died
review:
  status: model-labelled
