- id: al-bahir-fi-akhbar-shuara-mukhadrami-al-dawlatayn
  name:
    ar: الباهر في أخبار شعراء مخضرمي الدولتين
    en: al-Bahir fi Akhbar Shu'ara Mukhadrami al-Dawlatayn
    translit: al-Bāhir fī akhbār shuʻarāʼ mukhaḍramī al-dawlatayn
  genres:
    - biography
    - literature
  prominence: 2
  sources:
    - work: kashf
      at: 1/220
      for:
        - name
        - author
    - work: kahhala
      at: 13/215
      for:
        - name
        - author
    - work: tdv
      at: ibnul-muneccim
      for:
        - name
        - author
  review:
    status: model-labelled

- id: risala-fi-al-musiqa-li-yahya-ibn-ali-al-munajjim
  name:
    ar: رسالة في الموسيقى ليحيى بن علي المنجم
    en: Risala fi al-Musiqa li-Yahya ibn Ali al-Munajjim
    translit: Risālah fī al-mūsīqá li-Yaḥyá ibn ʻAlī al-Munajjim
  genres:
    - other-sciences
  prominence: 2
  sources:
    - work: tdv
      at: ibnul-muneccim
      for:
        - name
        - author
  review:
    status: model-labelled
