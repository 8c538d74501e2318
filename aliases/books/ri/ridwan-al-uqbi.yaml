- id: al-arbaun-al-mutabayina-li-al-uqbi
  name:
    ar: الأربعون المتباينة للعقبي
    en: al-Arba'un al-Mutabayina li-l-Uqbi
    translit: al-Arbaʻūn al-mutabāyinah lil-ʻUqbī
  genres:
    - hadith-collections
  prominence: 1
  ids:
    openiti: 0852AbuNucaymMustamli.ArabacinMutabayina
  sources:
    - work: openiti
      at: 0852AbuNucaymMustamli.ArabacinMutabayina
      for:
        - name
        - author
  review:
    status: model-labelled
