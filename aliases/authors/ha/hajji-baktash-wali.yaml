id: hajji-baktash-wali
name:
  ar: حاجي بكتاش ولي
  en: Hajji Baktash Wali
  translit: Ḥājjī Baktāsh Walī
died: about 669
prominence: 4
fields:
  - sufi
regions:
  - anatolia
aliases:
  regional:
    - Hacı Bektaş Veli
    - Hünkâr Hacı Bektaş
ids:
  tdv: haci-bektas-i-veli
sources:
  - work: tdv
    at: haci-bektas-i-veli
    for:
      - name
review:
  status: model-labelled
