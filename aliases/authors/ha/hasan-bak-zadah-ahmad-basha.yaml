id: hasan-bak-zadah-ahmad-basha
name:
  ar: حسن بك زاده أحمد باشا
  en: Hasan Bak Zadah Ahmad Basha
  translit: Ḥasan Bak Zādah Aḥmad Bāshā
died: 1046
prominence: 2
fields:
  - historian
  - statesman
regions:
  - anatolia
aliases:
  regional:
    - Hasanbeyzâde Ahmed Paşa
ids:
  tdv: hasanbeyzade-ahmed-pasa
sources:
  - work: tdv
    at: hasanbeyzade-ahmed-pasa
    for:
      - name
      - died
review:
  status: model-labelled
