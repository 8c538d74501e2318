id: ahmad-ibn-al-mamun-al-balghaythi
name:
  ar: أحمد بن المأمون البلغيثي
  en: Ahmad ibn al-Ma'mun al-Balghaythi
  translit: Aḥmad ibn al-Maʼmūn al-Balghaythī
died: 1348
prominence: 2
school: maliki
fields:
  - jurist
  - poet
regions:
  - morocco
aliases:
  full:
    - أحمد بن المأمون بن الطيب
  kunya:
    - أبو العباس
  nisba:
    - العلوي
    - الفاسي
ids:
  tdv: belgaysi
sources:
  - work: kahhala
    at: 2/56
    for:
      - name
      - died
  - work: tdv
    at: belgaysi
    for:
      - name
review:
  status: model-labelled
