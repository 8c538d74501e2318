id: mahmud-al-tabatabai-al-tabrizi
name:
  ar: محمود الطباطبائي التبريزي
  en: Mahmud al-Tabataba'i al-Tabrizi
died: 1310
prominence: 1
tradition: twelver
fields:
  - jurist
regions:
  - iran
aliases:
  full:
    - محمود بن علي أصغر
  nisba:
    - الطباطبائي
    - التبريزي
sources:
  - work: kahhala
    at: 12/181
    for:
      - name
      - died
review:
  status: model-labelled
