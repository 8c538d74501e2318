id: ali-al-jamali-al-zanbili
name:
  ar: علي الجمالي الزنبيلي
  en: Ali al-Jamali al-Zanbili
  translit: ʻAlī al-Jamālī al-Zanbīlī
died: 932
prominence: 2
school: hanafi
fields:
  - jurist
regions:
  - anatolia
aliases:
  full:
    - علي بن أحمد بن محمد
  laqab:
    - علاء الدين
  regional:
    - Zenbilli Ali Efendi
ids:
  tdv: zenbilli-ali-efendi
sources:
  - work: kahhala
    at: 7/188
    for:
      - name
    says:
      died: 931
  - work: kahhala
    at: 7/25
    for:
      - name
      - died
  - work: hadiyya
    at: 1/742
    for:
      - name
      - died
  - work: tdv
    at: zenbilli-ali-efendi
    for:
      - name
      - died
review:
  status: model-labelled
