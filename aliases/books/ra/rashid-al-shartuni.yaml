- id: tamrin-al-tullab-fi-al-tasrif-wa-al-irab
  name:
    ar: تمرين الطلاب في التصريف والإعراب
    en: Tamrin al-Tullab fi al-Tasrif wa-l-I'rab
    translit: Tamrīn al-ṭullāb fī al-taṣrīf wa-al-iʻrāb
  genres:
    - grammar
  prominence: 1
  sources:
    - work: kahhala
      at: 4/159
      for:
        - author
      says:
        name: تمرين الطلاب في قواعد التصريف والاعراب
  review:
    status: model-labelled
