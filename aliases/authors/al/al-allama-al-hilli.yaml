id: al-allama-al-hilli
name:
  ar: العلامة الحلي
  en: al-Allama al-Hilli
  translit: al-ʻAllāmah al-Ḥillī
born: 648
died: 726
prominence: 4
school: jafari
tradition: twelver
theology: imami
fields:
  - jurist
  - theologian
regions:
  - iraq
teachers:
  - al-muhaqqiq-al-hilli
  - nasir-al-din-al-tusi
  - najm-al-din-al-katibi
aliases:
  known-as:
    - الحلي
    - ابن المطهر الحلي
    - ابن المطهر
  full:
    - الحسن بن يوسف بن علي بن المطهر
  kunya:
    - أبو منصور
  laqab:
    - جمال الدين
  nisba:
    - الحلي
    - الأسدي
ids:
  openiti: 0726CallamaHilli
  viaf: "32056992"
  lc: n84166554
  tdv: hilli-ibnul-mutahhar
note: Ibn al-Mutahhar, leading Twelver jurist and theologian of the Ilkhanid age.
sources:
  - work: kahhala
    at: 3/303
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/284
    for:
      - born
      - died
  - work: tdv
    at: hilli-ibnul-mutahhar
    for:
      - died
      - teachers
review:
  status: model-labelled
