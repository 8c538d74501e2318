id: al-qutami-al-taghlibi
name:
  ar: القطامي التغلبي
  en: al-Qutami al-Taghlibi
died: about 101
prominence: 2
fields:
  - poet
regions:
  - jazira
aliases:
  known-as:
    - القطامي
  full:
    - عمير بن شييم بن عمرو
  kunya:
    - أبو سعيد
ids:
  tdv: kutami
sources:
  - work: tdv
    at: kutami
    for:
      - name
review:
  status: model-labelled
