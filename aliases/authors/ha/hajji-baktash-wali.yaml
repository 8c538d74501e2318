id: hajji-baktash-wali
name:
  ar: حاجي بكتاش ولي
  en: Hajji Baktash Wali
  translit: Ḥājjī Baktāsh Walī
died: about 669
prominence: 4
regions:
  - anatolia
aliases:
  regional:
    - Hacı Bektaş Veli
    - Hünkâr Hacı Bektaş
ids:
  tdv: haci-bektas-i-veli
review:
  status: model-labelled
