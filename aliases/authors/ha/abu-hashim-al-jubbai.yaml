id: abu-hashim-al-jubbai
name:
  ar: أبو هاشم الجبائي
  en: Abu Hashim al-Jubba'i
  translit: Abū Hāshim al-Jubbāʼī
died: 321
prominence: 3
tradition: mutazili
regions:
  - iraq
teachers:
  - abu-ali-al-jubbai
aliases:
  full:
    - عبد السلام بن محمد بن عبد الوهاب
ids:
  tdv: ebu-hasim-el-cubbai
sources:
  - work: tdv
    for:
      - died
      - teachers
review:
  status: model-labelled
