- id: al-fitna-wa-waqat-al-jamal
  name:
    ar: الفتنة ووقعة الجمل
    en: al-Fitna wa-Waq'at al-Jamal
  genres:
    - history
  prominence: 2
  editions:
    - shamela: 7536
      editor: أحمد راتب عرموش
      publisher: دار النفائس
      year: 1413/1993
  ids:
    openiti: 0200SayfIbnCumar.Fitna
  note: A modern compilation of Sayf's reports from al-Tabari's history.
  sources:
    - work: shamela
      at: "7536"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-futuh-al-kabir-wa-l-ridda
  name:
    ar: الفتوح الكبير والردة
    en: al-Futuh al-Kabir wa-l-Ridda
  genres:
    - history
  prominence: 2
  sources:
    - work: kahhala
      at: 4/288
      for:
        - name
        - author
    - work: hadiyya
      at: 1/413
      for:
        - name
        - author
  review:
    status: model-labelled
