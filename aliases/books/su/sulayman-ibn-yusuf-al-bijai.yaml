- id: sayr-al-salikin-wa-siraj-al-halikin
  name:
    ar: سير السالكين وسراج الهالكين
    en: Sayr al-Salikin wa-Siraj al-Halikin
  genres:
    - sufism
  prominence: 1
  sources:
    - work: kahhala
      at: 4/279
      for:
        - name
        - author
    - work: idah
      at: 2/33
      for:
        - name
        - author
  review:
    status: model-labelled
