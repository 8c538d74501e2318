- id: kalimat-al-shuara
  name:
    ar: كلمات الشعراء
    en: Kalimat al-Shu'ara
    translit: Kalimāt al-shuʻarāʼ
  language: fa
  genres:
    - biography
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/312
      for:
        - name
        - author
    - work: idah
      at: 2/378
      for:
        - name
        - author
    - work: fihrist
      at: work_20872
      for:
        - name
        - author
        - language
  review:
    status: model-labelled

- id: husn-wa-ishq-muhammad-afdal-sarkhvush
  name:
    ar: حسن وعشق لمحمد أفضل سرخوش
    en: Husn wa-Ishq li-Muhammad Afdal Sarkhvush
  language: fa
  genres:
    - poetry
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/312
      for:
        - name
        - author
        - language
    - work: idah
      at: 1/406
      for:
        - name
        - author
        - language
  review:
    status: model-labelled

- id: saqi-nama-muhammad-afdal-sarkhvush
  name:
    ar: ساقي نامه لمحمد أفضل سرخوش
    en: Saqi-nama li-Muhammad Afdal Sarkhvush
  language: fa
  genres:
    - poetry
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/312
      for:
        - name
        - author
    - work: idah
      at: 2/1
      for:
        - name
        - author
  review:
    status: model-labelled
