- names:
    - محمد بن أحمد بن عبد العزيز
  type: author
  ask:
    - ibn-al-najjar-al-futuhi
    - al-utbi-al-qurtubi
    - ibn-al-rabwa

- names:
    - ابن النجار
    - Ibn al-Najjar
  type: author
  ask:
    - ibn-al-najjar-al-futuhi
    - muhibb-al-din-ibn-al-najjar
    - jamal-al-din-ibn-al-najjar-al-waqqad
    - uthman-al-futuhi

- names:
    - النبهاني
    - al-Nabhani
  type: author
  ask:
    - yusuf-al-nabhani
    - taqi-al-din-al-nabhani

- names:
    - النسفي
    - al-Nasafi
  type: author
  ask:
    - abu-al-barakat-al-nasafi
    - najm-al-din-al-nasafi
    - abu-al-muin-al-nasafi

- names:
    - محمد بن إسحاق بن محمد
  type: author
  ask:
    - ibn-al-nadim
    - ibn-manda
    - sadr-al-din-al-qunawi

- names:
    - أحمد بن محمد بن الحسين
  type: author
  ask:
    - abu-nasr-al-kalabadhi
    - ibn-dul-al-qummi

- names:
    - محمد بن محمد بن يوسف
  type: author
  ask:
    - abu-al-nadr-al-tusi
    - abu-nasr-al-fashani
    - shams-al-din-al-maydani-al-hamawi

- names:
    - أحمد بن عمر بن محمد
  type: author
  ask:
    - najm-al-din-kubra
    - ahmad-ibn-umar-al-muzajjad

- names:
    - ابن النقيب
  type: author
  ask:
    - ibn-al-naqib-al-misri
    - ibn-al-naqib-al-maqdisi
    - husayn-ibn-al-naqib-al-dimashqi

- names:
    - ابن النحاس
  type: author
  ask:
    - ibn-al-nahhas-al-dimyati
    - baha-al-din-ibn-al-nahhas

- names:
    - محمد بن محمد بن الحسن
  type: author
  ask:
    - nasir-al-din-al-tusi
    - kamal-al-din-al-shumunni

- names:
    - محمد بن أبي بكر بن علي
  type: author
  ask:
    - najm-al-din-al-marjani
    - salah-al-din-al-asyuti

- names:
    - ابن الفرات
  type: author
  ask:
    - nasir-al-din-ibn-al-furat
    - izz-al-din-ibn-al-furat

- names:
    - علي بن محمد بن الحسن
  type: author
  ask:
    - ibn-al-nabih
    - ali-ibn-muhammad-al-khilati

- names:
    - نصر الله بن عبد الله
  type: author
  ask:
    - nasr-allah-al-dallal
    - qiwam-al-din-al-khwafi
