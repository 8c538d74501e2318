id: ibn-musa-al-marrakushi
name:
  ar: ابن موسى المراكشي
  en: Ibn Musa al-Marrakushi
  translit: Ibn Mūsá al-Marrākushī
died: 823
prominence: 2
school: shafii
fields:
  - traditionist
regions:
  - hijaz
aliases:
  full:
    - محمد بن موسى بن علي
  kunya:
    - أبو المحاسن
  laqab:
    - جمال الدين
  nisba:
    - المكي
ids:
  tdv: merrakusi-ibn-musa
sources:
  - work: kahhala
    at: 12/65
    for:
      - name
      - died
  - work: tdv
    at: merrakusi-ibn-musa
    for:
      - name
      - died
review:
  status: model-labelled
