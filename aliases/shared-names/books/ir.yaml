- names:
    - الإرشاد
    - al-Irshad
  type: book
  ask:
    - al-irshad-al-juwayni
    - al-irshad-al-mufid
    - al-irshad-al-khalili
    - al-irshad-li-ibn-al-muqri-al-yamani

- names:
    - إعراب القرآن
    - I'rab al-Quran
  type: book
  ask:
    - irab-al-quran-al-nahhas
    - irab-al-quran-al-mansub-li-al-zajjaj
    - irab-al-quran-qiwam-al-sunna-al-asbahani
    - irab-al-quran-li-ismail-ibn-khalaf-al-saraqusti
    - irab-al-quran-abu-hatim-al-sijistani
    - irab-al-quran-abu-ubayda-mamar-ibn-al-muthanna
    - irab-al-quran-al-mubarrad
    - irab-al-quran-ibn-qutayba
    - irab-al-quran-qutrub
    - irab-al-quran-abd-al-malik-ibn-habib

- names:
    - إرشاد العوام
    - Irshad al-Awamm
  type: book
  ask:
    - irshad-al-awamm
    - irshad-al-awamm-shams-al-din-al-siwasi

- names:
    - الإرشاد إلى سبيل الرشاد
    - al-Irshad ila Sabil al-Rashad
  type: book
  default: al-irshad-ila-sabil-al-rashad
  others:
    - al-irshad-ila-sabil-al-rashad-abu-al-mawahib-al-shinnawi
  reason: This book is much better known than the other of that title.
