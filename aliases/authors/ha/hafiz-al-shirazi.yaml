id: hafiz-al-shirazi
name:
  ar: حافظ الشيرازي
  en: Hafiz al-Shirazi
  translit: Ḥāfiẓ al-Shīrāzī
born: about 720
died: about 792
prominence: 5
fields:
  - poet
regions:
  - iran
aliases:
  known-as:
    - خواجه حافظ
    - Hafez
    - Hafiz of Shiraz
  ism:
    - محمد
  laqab:
    - شمس الدين
  nisba:
    - الشيرازي
  epithet:
    - لسان الغيب
ids:
  viaf: "56731778"
  tdv: hafiz-i-sirazi
note: Persian lyric poet of Shiraz, master of the ghazal.
sources:
  - work: hadiyya
    at: 2/173
    for:
      - name
    says:
      died: 791
  - work: tdv
    at: hafiz-i-sirazi
    for:
      - name
review:
  status: model-labelled
