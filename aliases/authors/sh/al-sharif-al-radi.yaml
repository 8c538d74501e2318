id: al-sharif-al-radi
name:
  ar: الشريف الرضي
  en: al-Sharif al-Radi
  translit: al-Sharīf al-Raḍī
born: 359
died: 406
prominence: 4
school: jafari
tradition: twelver
fields:
  - poet
  - litterateur
regions:
  - iraq
teachers:
  - al-shaykh-al-mufid
  - ibn-jinni
aliases:
  known-as:
    - السيد الرضي
  full:
    - محمد بن الحسين بن موسى
  kunya:
    - أبو الحسن
  nisba:
    - الموسوي
    - العلوي
    - البغدادي
ids:
  openiti: 0406SharifRadi
  viaf: "12154039"
  lc: n80001372
  tdv: serif-er-radi
note: Poet and head of the Alids of Baghdad, compiler of Nahj al-Balagha.
sources:
  - work: kahhala
    at: 9/261
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 2/60
    for:
      - name
      - born
      - died
  - work: tdv
    at: serif-er-radi
    for:
      - name
      - died
      - teachers
review:
  status: model-labelled
