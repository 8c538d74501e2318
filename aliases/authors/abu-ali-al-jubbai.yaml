id: abu-ali-al-jubbai
name:
  ar: أبو علي الجبائي
  en: Abu Ali al-Jubba'i
died: 303
prominence: 3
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
review:
  status: model-labelled
