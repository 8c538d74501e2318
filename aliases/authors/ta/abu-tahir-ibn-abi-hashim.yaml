id: abu-tahir-ibn-abi-hashim
name:
  ar: أبو طاهر بن أبي هاشم
  en: Abu Tahir ibn Abi Hashim
born: 280
died: 349
prominence: 2
regions:
  - iraq
aliases:
  full:
    - عبد الواحد بن عمر بن محمد بن أبي هاشم
  kunya:
    - أبو طاهر
ids:
  shamela: 688
  openiti: 0349IbnCumarMuqri
sources:
  - work: kahhala
    at: 6/211
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/633
    for:
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
