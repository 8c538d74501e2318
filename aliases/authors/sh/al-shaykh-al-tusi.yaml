id: al-shaykh-al-tusi
name:
  ar: الشيخ الطوسي
  en: al-Shaykh al-Tusi
  translit: al-Shaykh al-Ṭūsī
born: 385
died: 460
prominence: 4
school: jafari
tradition: twelver
theology: imami
fields:
  - jurist
  - traditionist
  - exegete
regions:
  - iraq
teachers:
  - al-shaykh-al-mufid
  - al-sharif-al-murtada
aliases:
  known-as:
    - الطوسي
  full:
    - محمد بن الحسن بن علي
  kunya:
    - أبو جعفر
  nisba:
    - الطوسي
  epithet:
    - شيخ الطائفة
ids:
  openiti: 0460ShaykhTusi
  viaf: "111538165"
  lc: n80149963
  tdv: tusi-ebu-cafer
note: Twelver jurist of Baghdad and Najaf, compiler of two of the Four Books; not Nasir al-Din al-Tusi.
sources:
  - work: kahhala
    at: 9/202
    for:
      - born
      - died
  - work: hadiyya
    at: 2/72
    for:
      - name
      - born
      - died
  - work: tdv
    at: tusi-ebu-cafer
    for:
      - died
      - teachers
review:
  status: model-labelled
