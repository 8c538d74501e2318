id: muhammad-ibn-yusuf-al-sanusi
name:
  ar: محمد بن يوسف السنوسي
  en: Muhammad ibn Yusuf al-Sanusi
  translit: Muḥammad ibn Yūsuf al-Sanūsī
born: about 832
died: 895
prominence: 4
school: maliki
tradition: sunni
theology: ashari
fields:
  - theologian
regions:
  - maghrib
teachers:
  - abd-al-rahman-al-thaalibi
aliases:
  known-as:
    - السنوسي
  full:
    - محمد بن يوسف بن عمر بن شعيب
  kunya:
    - أبو عبد الله
  nisba:
    - السنوسي
    - التلمساني
    - الحسني
    - المالكي
ids:
  openiti: 0895AbuCabdAllahSanusi
  viaf: "90044487"
  lc: n84016675
  tdv: senusi-muhammed-b-yusuf
note: Ash'ari theologian of Tlemcen, not the founder of the Sanusi order.
sources:
  - work: kahhala
    at: 12/132
    for:
      - name
      - died
    says:
      born: 832
  - work: hadiyya
    at: 2/216
    for:
      - name
      - died
  - work: tdv
    at: senusi-muhammed-b-yusuf
    for:
      - name
      - died
      - teachers
review:
  status: model-labelled
