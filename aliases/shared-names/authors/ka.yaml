- names:
    - الكلاباذي
    - al-Kalabadhi
  type: author
  ask:
    - abu-bakr-al-kalabadhi
    - abu-nasr-al-kalabadhi

- names:
    - الكاندهلوي
    - al-Kandahlawi
  type: author
  ask:
    - muhammad-zakariyya-al-kandahlawi
    - muhammad-yusuf-al-kandahlawi

- names:
    - الكتاني
    - al-Kattani
  type: author
  ask:
    - abd-al-hayy-al-kattani
    - muhammad-ibn-jafar-al-kattani

- names:
    - محمد بن محمد بن أبي بكر
  type: author
  ask:
    - kamal-al-din-ibn-abi-sharif
    - badr-al-din-al-sadi
    - shams-al-din-al-tizini

- names:
    - ابن أبي شريف
  type: author
  ask:
    - kamal-al-din-ibn-abi-sharif
    - burhan-al-din-ibn-abi-sharif

- names:
    - محمد بن علي بن عبد الواحد
  type: author
  ask:
    - kamal-al-din-ibn-al-zamlakani
    - abu-umama-ibn-al-naqqash

- names:
    - أحمد بن عمر بن أحمد
  type: author
  ask:
    - kamal-al-din-al-nashai
    - ahmad-ibn-umar-al-istanbuli
