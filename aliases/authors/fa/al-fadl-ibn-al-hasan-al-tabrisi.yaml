id: al-fadl-ibn-al-hasan-al-tabrisi
name:
  ar: الفضل بن الحسن الطبرسي
  en: al-Fadl ibn al-Hasan al-Tabrisi
  translit: al-Faḍl ibn al-Ḥasan al-Ṭabrisī
born: about 468
died: 548
prominence: 3
school: jafari
tradition: twelver
fields:
  - exegete
regions:
  - khurasan
aliases:
  known-as:
    - الطبرسي
    - Tabarsi
  full:
    - الفضل بن الحسن بن الفضل
  kunya:
    - أبو علي
  laqab:
    - أمين الإسلام
    - أمين الدين
  nisba:
    - الطبرسي
ids:
  openiti: 0548IbnHasanTabarsi
  viaf: "97601210"
  lc: n2002052868
  tdv: tabersi
note: Twelver exegete, not the author of al-Ihtijaj.
sources:
  - work: kahhala
    at: 8/66
    for:
      - name
      - died
  - work: hadiyya
    at: 1/820
    for:
      - name
      - died
  - work: tdv
    at: tabersi
    for:
      - died
review:
  status: model-labelled
