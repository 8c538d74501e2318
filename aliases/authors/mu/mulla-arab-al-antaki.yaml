id: mulla-arab-al-antaki
name:
  ar: ملا عرب الأنطاكي
  en: Mulla Arab al-Antaki
  translit: Mullā ʻArab al-Anṭākī
died: 938
prominence: 2
fields:
  - preacher
regions:
  - anatolia
aliases:
  full:
    - محمد بن عمر بن حمزة
  regional:
    - Molla Arap
ids:
  tdv: molla-arap
sources:
  - work: tdv
    at: molla-arap
    for:
      - name
      - died
review:
  status: model-labelled
