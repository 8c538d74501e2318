- id: al-ishara-ila-ilm-al-ibara
  name:
    ar: الإشارة إلى علم العبارة
    en: al-Ishara ila Ilm al-Ibara
  genres:
    - other-sciences
  prominence: 1
  editions:
    - shamela: 10698
  ids:
    openiti: 0800IbnAhmadAbuCabdAllahSalimi.IsharaIlaCilmCibara
  sources:
    - work: kashf
      at: 1/97
      for:
        - name
        - author
    - work: hadiyya
      at: 2/177
      for:
        - name
        - author
    - work: kahhala
      at: 8/304
      for:
        - name
        - author
    - work: zirikli
      at: السالمي
      for:
        - name
        - author
  review:
    status: model-labelled
