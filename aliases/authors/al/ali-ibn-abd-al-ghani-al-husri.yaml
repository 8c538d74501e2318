id: ali-ibn-abd-al-ghani-al-husri
name:
  ar: علي بن عبد الغني الحصري
  en: Ali ibn Abd al-Ghani al-Husri
  translit: ʻAlī ibn ʻAbd al-Ghanī al-Ḥuṣrī
died: 488
prominence: 2
fields:
  - poet
  - reciter
regions:
  - ifriqiya
  - andalus
aliases:
  full:
    - علي بن عبد الغني
  kunya:
    - أبو الحسن
  nisba:
    - الفهري
    - القيرواني
ids:
  tdv: husri-ali-b-abdulgani
sources:
  - work: kahhala
    at: 7/125
    for:
      - name
      - died
  - work: hadiyya
    at: 1/693
    for:
      - name
      - died
  - work: tdv
    at: husri-ali-b-abdulgani
    for:
      - name
      - died
review:
  status: model-labelled
