id: abu-ubayda-muslim-ibn-abi-karima
name:
  ar: أبو عبيدة مسلم بن أبي كريمة
  en: Abu Ubayda Muslim ibn Abi Karima
died: about 145
prominence: 2
school: ibadi
tradition: ibadi
regions:
  - iraq
ids:
  tdv: ebu-ubeyde-muslim-b-ebu-kerime
sources:
  - work: tdv
    at: ebu-ubeyde-muslim-b-ebu-kerime
    for:
      - name
review:
  status: model-labelled
