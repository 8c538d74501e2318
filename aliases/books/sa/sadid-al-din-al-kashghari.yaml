- id: munyat-al-musalli
  name:
    ar: منية المصلي وغنية المبتدي
    en: Munyat al-Musalli
    translit: Munyat al-muṣallī wa-ghunyat al-mubtadī
  genres:
    - hanafi-fiqh
  prominence: 3
  aliases:
    short-title:
      - منية المصلي
  sources:
    - work: kashf
      at: 2/1886
      for:
        - name
        - author
    - work: hadiyya
      at: 2/140
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tilbat-al-talaba-fi-tariq-al-ilm-li-man-talabah
  name:
    ar: طلبة الطلبة في طريق العلم لمن طلبه
    en: Tilbat al-Talaba fi Tariq al-Ilm li-man Talabah
  genres:
    - piety
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/140
      for:
        - name
        - author
    - work: idah
      at: 2/86
      for:
        - name
        - author
  review:
    status: model-labelled
