id: abu-ali-al-jubbai
name:
  ar: أبو علي الجبائي
  en: Abu Ali al-Jubba'i
  translit: Abū ʻAlī al-Jubbāʼī
born: 235
died: 303
prominence: 3
tradition: mutazili
theology: mutazili
fields:
  - theologian
regions:
  - iraq
  - iran
aliases:
  known-as:
    - الجبائي
  full:
    - محمد بن عبد الوهاب بن سلام
  kunya:
    - أبو علي
  nisba:
    - الجبائي
    - المعتزلي
ids:
  tdv: cubbai-ebu-ali
sources:
  - work: kahhala
    at: 10/269
    for:
      - name
      - born
      - died
  - work: tdv
    at: cubbai-ebu-ali
    for:
      - name
      - born
      - died
review:
  status: model-labelled
