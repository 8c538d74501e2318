- names:
    - الطب النبوي
    - al-Tibb al-Nabawi
  type: book
  default: al-tibb-al-nabawi-ibn-al-qayyim
  others:
    - al-tibb-al-nabawi-abu-nuaym
    - al-amrad-wa-al-kaffarat
    - al-tibb-al-nabawi-li-al-dhahabi
  reason: Ibn al-Qayyim's is the book printed and translated under this title.

- names:
    - التبيان
    - al-Tibyan
  type: book
  ask:
    - al-tibyan-fi-adab-hamalat-al-quran
    - al-tibyan-fi-irab-al-quran
    - al-tibyan-al-tusi
    - al-tibyan-fi-ayman-al-quran

- names:
    - التبيان في المعاني والبيان
    - al-Tibyan fi al-Ma'ani wa-l-Bayan
  type: book
  ask:
    - al-tibyan-fi-al-maani-wa-al-bayan
    - al-tibyan-fi-al-maani-wa-al-bayan-al-kirmasti

- names:
    - التبيان في تفسير القرآن
    - al-Tibyan fi Tafsir al-Qur'an
  type: book
  default: al-tibyan-al-tusi
  others:
    - al-tibyan-fi-tafsir-al-quran-khidr-ibn-abd-al-rahman-al-azdi
  reason: This book is much better known than the other of that title.
