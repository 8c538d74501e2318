- id: muin-al-hukkam
  name:
    ar: معين الحكام فيما يتردد بين الخصمين من الأحكام
    en: Mu'in al-Hukkam
  genres:
    - governance
    - hanafi-fiqh
  prominence: 2
  aliases:
    short-title:
      - معين الحكام
  editions:
    - shamela: 21600
      publisher: دار الفكر
  ids:
    openiti: 0844IbnKhalilCalaDinTarabulusi.MucinHukkam
  sources:
    - work: kashf
      at: 2/1745
      for:
        - name
        - author
    - work: hadiyya
      at: 1/732
      for:
        - name
        - author
    - work: kahhala
      at: 7/88
      for:
        - name
        - author
  review:
    status: model-labelled
