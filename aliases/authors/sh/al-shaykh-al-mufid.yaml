id: al-shaykh-al-mufid
name:
  ar: الشيخ المفيد
  en: al-Shaykh al-Mufid
  translit: al-Shaykh al-Mufīd
born: 336 or 338
died: 413
prominence: 4
school: jafari
tradition: twelver
theology: imami
fields:
  - theologian
  - jurist
regions:
  - iraq
teachers:
  - al-shaykh-al-saduq
aliases:
  known-as:
    - المفيد
    - ابن المعلم
  full:
    - محمد بن محمد بن النعمان
  kunya:
    - أبو عبد الله
  nisba:
    - العكبري
    - البغدادي
    - الحارثي
ids:
  openiti: 0413ShaykhMufid
  viaf: "93264821"
  lc: n80072488
  tdv: mufid-seyh
note: Leading Twelver theologian and jurist of Buyid Baghdad.
sources:
  - work: kahhala
    at: 11/306
    for:
      - name
      - died
    says:
      born: 338
  - work: hadiyya
    at: 2/61
    for:
      - name
      - died
  - work: tdv
    at: mufid-seyh
    for:
      - name
      - died
review:
  status: model-labelled
