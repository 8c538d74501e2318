id: mulla-sadra
name:
  ar: ملا صدرا
  en: Mulla Sadra
  translit: Mullā Ṣadrā
born: about 979
died: 1045 or 1050
prominence: 4
school: jafari
tradition: twelver
fields:
  - philosopher
regions:
  - iran
teachers:
  - mir-damad
  - baha-al-din-al-amili
aliases:
  known-as:
    - صدر الدين الشيرازي
    - صدرا شيرازي
  full:
    - محمد بن إبراهيم
  laqab:
    - صدر الدين
  nisba:
    - الشيرازي
    - القوامي
  epithet:
    - صدر المتألهين
ids:
  openiti: 1050SadrDinShirazi
  viaf: "98174078"
  lc: n81035993
  tdv: molla-sadra
note: Safavid philosopher of Shiraz, founder of the school of transcendent wisdom.
sources:
  - work: kahhala
    at: 8/203
    says:
      died: 1050
  - work: hadiyya
    at: 2/279
    says:
      died: 1050
  - work: tdv
    at: molla-sadra
    for:
      - name
      - teachers
    says:
      died: 1050
review:
  status: model-labelled
