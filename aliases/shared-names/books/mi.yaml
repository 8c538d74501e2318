- names:
    - المنهاج
    - al-Minhaj
  type: book
  ask:
    - minhaj-al-talibin
    - sharh-al-nawawi-ala-muslim
    - minhaj-al-wusul
    - minhaj-al-sunna
    - al-minhaj-fi-shuab-al-iman

- names:
    - الميزان
    - al-Mizan
  type: book
  ask:
    - mizan-al-itidal
    - al-mizan-fi-tafsir-al-quran
    - al-mizan-al-kubra

- names:
    - منهاج الصالحين
    - Minhaj al-Salihin
  type: book
  ask:
    - minhaj-al-salihin-al-khui
    - minhaj-al-salihin-li-al-sistani

- names:
    - ميزان الحكمة
    - Mizan al-Hikma
  type: book
  ask:
    - mizan-al-hikma
    - mizan-al-hikma-li-al-khazini
