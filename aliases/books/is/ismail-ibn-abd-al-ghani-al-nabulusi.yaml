- id: al-ihkam-sharh-durar-al-hukkam
  name:
    ar: الإحكام شرح درر الحكام
    en: al-Ihkam Sharh Durar al-Hukkam
    translit: al-Iḥkām sharḥ Durar al-ḥukkām
  genres:
    - hanafi-fiqh
  prominence: 2
  relations:
    commentary-on:
      - durar-al-hukkam-mulla-khusraw
  sources:
    - work: hadiyya
      at: 1/218
      for:
        - name
        - author
    - work: idah
      at: 1/35
      for:
        - name
        - author
    - work: kahhala
      at: 2/277
      for:
        - name
        - author
    - work: tdv
      at: nablusi-ismail-b-abdulgani
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tahrir-al-maqal-fi-ahwal-bayt-al-mal
  name:
    ar: تحرير المقال في أحوال بيت المال
    en: Tahrir al-Maqal fi Ahwal Bayt al-Mal
    translit: Taḥrīr al-maqāl fī aḥwāl bayt al-māl
  genres:
    - governance
  prominence: 2
  sources:
    - work: kahhala
      at: 2/277
      for:
        - name
        - author
    - work: tdv
      at: nablusi-ismail-b-abdulgani
      for:
        - name
        - author
  review:
    status: model-labelled
