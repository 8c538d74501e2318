- names:
    - العلل
    - al-Ilal
  type: book
  ask:
    - ilal-al-daraqutni
    - ilal-ibn-abi-hatim
    - al-ilal-wa-marifat-al-rijal
    - al-ilal-al-kabir
    - al-ilal-ibn-al-madini

- names:
    - علل الحديث
    - Ilal al-Hadith
  type: book
  default: ilal-ibn-abi-hatim
  others:
    - ilal-al-hadith-abu-hafs-al-fallas
    - ilal-al-hadith-zakariyya-al-saji
  reason: This book is much better known than the other of that title.

- names:
    - العلم
    - al-Ilm
  type: book
  ask:
    - al-ilm-abu-khaythama
    - kitab-al-ilm-li-ibn-uthaymin

- names:
    - علم التخريج ودوره في حفظ السنة النبوية
  type: book
  ask:
    - ilm-al-takhrij-wa-dawruhu-fi-hifz-al-sunna-muhammad-mahmud-bakkar
    - ilm-al-takhrij-wa-dawruhu-fi-hifz-al-sunna-muhammad-ibn-zafir-al-shahri

- names:
    - al-Ilaj wa-l-Ruqa
  type: book
  ask:
    - al-ilaj-wa-al-ruqa
    - al-ilaj-bi-al-ruqa

- names:
    - Ilm al-Takhrij wa-Dawruhu fi Hifz al-Sunna
  type: book
  ask:
    - ilm-al-takhrij-wa-dawruhu-fi-hifz-al-sunna-muhammad-mahmud-bakkar
    - ilm-al-takhrij-wa-dawruhu-fi-hifz-al-sunna-muhammad-ibn-zafir-al-shahri

- names:
    - الإعلام بفضائل الشام
    - al-I'lam bi-Fada'il al-Sham
  type: book
  ask:
    - al-ilam-bi-fadail-al-sham
    - al-ilam-bi-fadail-al-sham-ahmad-al-manini

- names:
    - علل النحو
    - Ilal al-Nahw
  type: book
  default: ilal-al-nahw
  others:
    - ilal-al-nahw-li-abi-uthman-al-mazini
    - al-ilal-fi-al-nahw-li-qutrub
  reason: This book is much better known than the others of that title.

- names:
    - علل حديث الزهري
    - Ilal Hadith al-Zuhri
  type: book
  ask:
    - al-zuhriyyat-li-muhammad-ibn-yahya-al-dhuhli
    - ilal-hadith-al-zuhri-ibn-hibban
