id: abu-hashim-al-jubbai
name:
  ar: أبو هاشم الجبائي
  en: Abu Hashim al-Jubba'i
  translit: Abū Hāshim al-Jubbāʼī
died: 321
prominence: 3
tradition: mutazili
theology: mutazili
fields:
  - theologian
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
  - work: kahhala
    at: 5/230
    for:
      - name
      - died
  - work: hadiyya
    at: 1/569
    for:
      - name
      - died
  - work: tdv
    at: ebu-hasim-el-cubbai
    for:
      - name
      - died
      - teachers
review:
  status: model-labelled
