- id: al-luma-al-arida
  name:
    ar: اللمع العارضة فيما وقع بين الرافعي والنووي من المعارضة
    en: al-Luma al-Arida fima Waqa'a bayna al-Rafi'i wa-l-Nawawi min al-Mu'arada
    translit: al-Lumaʻ al-ʻāriḍah fīmā waqaʻa bayna al-Rāfiʻī wa-al-Nawawī min al-muʻāraḍah
  genres:
    - shafii-fiqh
  prominence: 2
  sources:
    - work: kashf
      at: 2/1560
      for:
        - author
    - work: hadiyya
      at: 1/235
      for:
        - author
    - work: kahhala
      at: 3/58
      for:
        - name
        - author
  review:
    status: model-labelled
