id: wallada-bint-al-mustakfi
name:
  ar: ولادة بنت المستكفي
  en: Wallada bint al-Mustakfi
  translit: Wallādah bint al-Mustakfī
died: 484
prominence: 3
fields:
  - poet
regions:
  - andalus
review:
  status: model-labelled
