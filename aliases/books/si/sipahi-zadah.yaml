- id: awdah-al-masalik-ila-marifat-al-buldan-wa-al-mamalik
  name:
    ar: أوضح المسالك إلى معرفة البلدان والممالك
    en: Awdah al-Masalik ila Ma'rifat al-Buldan wa-l-Mamalik
    translit: Awḍaḥ al-masālik ilá maʻrifat al-buldān wa-al-mamālik
  genres:
    - geography
  prominence: 2
  ids:
    openiti: 0997IbnCaliSibahiZadehBursawi.AwdahMasalik
  sources:
    - work: hadiyya
      at: 2/259
      for:
        - name
        - author
    - work: tdv
      at: sipahizade-mehmed
      for:
        - name
        - author
    - work: fihrist
      at: work_810
      for:
        - name
        - author
    - work: openiti
      at: 0997IbnCaliSibahiZadehBursawi.AwdahMasalik
      for:
        - name
        - author
  review:
    status: model-labelled

- id: unmudhaj-al-funun
  name:
    ar: أنموذج الفنون
    en: Unmudhaj al-Funun
  genres:
    - compendia
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/259
      for:
        - name
        - author
    - work: kashf
      at: 1/185
      for:
        - name
        - author
    - work: tdv
      at: sipahizade-mehmed
      for:
        - name
        - author
  review:
    status: model-labelled
